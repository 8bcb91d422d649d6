format: 2
id: "40"
title: Not paying attention at school
specialty: Pediatrics
setting: clinic
tags: [neurologic, child, misleading]
patient:
  name: Zuri Underhill
  age: 7
  sex: female
  speaker: her mother, Talia Underhill
  notes: >-
    Her mother has come on her lunch break with the teacher's form filled in and expects a prescription.
    She thinks of the trouble as not listening, and has been taking away screen time for it. She describes
    her daughter's blank moments only when asked about staring, freezing or unresponsive spells.
doorway:
  scenario: Zuri Underhill, a 7-year-old girl, is brought to the clinic by her mother because she is not paying attention at school. Her teacher has suggested ADHD.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 88/min, regular
    Respiratory rate: 20/min
    Blood pressure: 100/62 mmHg
    Oxygen saturation: 100% on room air
    Weight: 24 kg (53 lb)
  tasks:
    - Take a history from her mother.
    - Examine the child as you think fit.
    - Explain your impression and next steps.
    - Give three diagnoses, likeliest first, with evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What are your concerns about Zuri?
    answer: Her teacher says she doesn't pay attention and misses half the instructions. He thinks it's ADHD, and I'd like to get her started on something.
    also_asked: ["What brings you two in?", "How can I help today?"]
  - id: onset
    topic: Onset
    question: When did the attention problem start?
    answer: About four months ago. Last year's teacher called her the best listener in the room.
    also_asked: ["Has she always been like this?", "What is the duration of the inattention?", "When did you first notice a change in her?", "Was she like this last year?", "How long has the school been mentioning it?", "When was she last her usual self in class?"]
    critical: true
    why: New inattention in a child who used to listen well argues against ADHD.
  - id: schoolwork
    topic: Schoolwork
    question: How are her grades?
    answer: Slipping. On spelling tests she gets five words perfect, then leaves one completely blank.
    also_asked: ["Is she keeping up in class?", "Has her academic performance declined?"]
    covers: [impact]
  - id: settings
    topic: Other settings
    question: Does it happen at home as well?
    answer: Yes, I'm forever repeating myself. Her dance teacher has mentioned it too.
    also_asked: ["Is it only at school?", "Is it present in more than one setting?"]
  - id: hyperactivity
    topic: Hyperactivity
    question: Is she fidgety or impulsive?
    answer: Not really. She stays in her seat and waits her turn better than I do.
    also_asked: ["Can she sit still?", "Any hyperactivity?"]
    weight: 2
  - id: organization
    topic: Sustained effort
    question: Can she stick with a task until it is finished?
    answer: She'll do a puzzle for an hour, and she never loses her things.
    also_asked: ["Does she lose things or get sidetracked?", "Is she disorganized or distractible?"]
    weight: 2
  - id: staring
    topic: Blank spells
    question: Does she have spells where she stops and stares?
    answer: Yes, actually. She just stops, even in the middle of a word or with her fork in the air, like someone hit pause.
    also_asked: ["Does she ever freeze or zone out?", "Any episodes of behavioral arrest or blankness?", "Does she seem to daydream?", "Does she ever seem to be in a world of her own?", "Does she ever go vacant for a moment?", "Does she trail off in the middle of a sentence?", "Is it ever as if she has switched off?", "Does she ever seem miles away?"]
    critical: true
    must_ask: true
    why: Sudden blank pauses are the clue to absence seizures, and her mother will not offer it.
  - id: spell-length
    topic: Length of spells
    follows: staring
    question: How long does each spell last?
    answer: Ten seconds, maybe.
    also_asked: ["How many seconds is she gone for?", "What is the duration of each episode?"]
  - id: spell-frequency
    topic: Frequency of spells
    follows: staring
    question: How often do the spells happen?
    answer: I see five or six between supper and bed. So it could be twenty a day, couldn't it?
    also_asked: ["How many times a day does she stare?", "What is the frequency of the episodes?"]
  - id: responsiveness
    topic: Responsiveness
    follows: staring
    question: Can you snap her out of it by touching her or calling her name?
    answer: No. I've clapped and I've held her chin. I thought she was being stubborn.
    also_asked: ["Does she answer you during one?", "Is she responsive during the episodes?", "Can you get through to her when it happens?", "What if you tap her on the shoulder?", "Does waving a hand bring her back?", "Does she seem to hear you in those moments?"]
    critical: true
    why: A daydream can be interrupted by touch; a seizure cannot.
  - id: movements
    topic: Movements in spells
    follows: staring
    question: Do her eyes or mouth move during a spell?
    answer: Her eyelids flutter a little. Once or twice she's made a small chewing motion.
    also_asked: ["Does she blink or smack her lips?", "Any automatisms?", "What does her face do when it happens?", "Is she completely still during one?", "Have you noticed any flickering or chewing?", "Does she do anything with her hands in those moments?"]
    critical: true
    why: Eyelid flutter and small automatisms mark the spells as seizures.
  - id: recovery
    topic: Recovery
    follows: staring
    question: What is she like right after a spell?
    answer: She carries straight on, not sleepy or mixed up. She has no idea anything happened.
    also_asked: ["Does she remember it afterward?", "Any postictal confusion?", "Does she pick up where she left off?", "Is she groggy when she comes out of it?", "How quickly is she herself again?", "Does she need a lie-down after one?"]
    critical: true
    why: Instant recovery separates absences from focal seizures.
  - id: warning
    topic: Warning
    follows: staring
    question: Does she get any warning beforehand?
    answer: She's never mentioned a funny feeling or a smell.
    also_asked: ["Can she tell when one is coming?", "Any aura?"]
  - id: triggers
    topic: Triggers
    follows: staring
    question: Does anything seem to set the spells off?
    answer: There are more when she's tired. And she did it twice while blowing up balloons for her party.
    also_asked: ["Do they come with fast breathing or flashing lights?", "Any precipitating factors?"]
    weight: 3
  - id: convulsions
    topic: Convulsions
    question: Has she ever had a convulsion?
    answer: One with a high fever at eighteen months. It lasted a minute and never came back.
    also_asked: ["Has she ever fallen down stiff and shaking?", "Any febrile or tonic-clonic seizures?", "Has she ever had a fit?", "Has she ever gone rigid and jerked all over?", "Did she have any funny turns with a temperature as a baby?", "Has she ever collapsed and twitched?"]
    critical: true
    covers: [seizures]
    why: Convulsions would change the diagnosis, the risk and the choice of drug.
  - id: jerks
    topic: Jerks
    question: Does she have sudden jerks of her arms?
    answer: No, she doesn't drop or fling things.
    also_asked: ["Is she twitchy or clumsy in the morning?", "Any myoclonus or tics?"]
    weight: 3
  - id: danger
    topic: Risky activities
    question: Does she swim or ride a bike without an adult?
    answer: She rides up and down our street, and she's just started taking baths by herself. Should she not?
    also_asked: ["Has she had any accidents or near misses?", "Is she supervised around water and traffic?"]
    weight: 3
  - id: headache
    topic: Headache
    question: Does she get headaches?
    answer: No, and no throwing up in the mornings.
    also_asked: ["Does her head ever hurt?", "Any headache with vomiting?"]
    covers: [headache]
    weight: 2
  - id: head-injury
    topic: Head injury
    question: Has she ever had a head injury or brain infection?
    answer: Nothing worse than a goose egg from the coffee table.
    also_asked: ["Has she been knocked out?", "Any concussion or meningitis?"]
    covers: [injury]
  - id: hearing
    topic: Hearing and sight
    question: Have you had concerns about her hearing or sight?
    answer: I did wonder, because she says "what?" so much. She passed both school screenings a year ago.
    also_asked: ["Can she hear you and see the board?", "Has she had audiometry or a vision test?"]
    covers: [ears, vision]
    weight: 2
  - id: sleep
    topic: Sleep
    question: How does she sleep?
    answer: Eight-thirty to seven, and quiet as a mouse.
    also_asked: ["Does she snore?", "Any daytime sleepiness or apnea?"]
    covers: [sleep]
    weight: 2
  - id: mood
    topic: Mood and stress
    question: Has anything been upsetting her?
    answer: Only being told off. She cries and says she was listening. She has good friends, and nothing's changed at home.
    also_asked: ["Is she being bullied?", "Any anxiety or recent stressors?"]
    covers: [mood, stress, anxiety]
  - id: birth
    topic: Birth
    question: Were there any problems with the pregnancy or birth?
    answer: None. Thirty-nine weeks, and we were home the next day.
    also_asked: ["Was she premature?", "What is her perinatal history?"]
  - id: development
    topic: Development
    question: Has she grown and developed normally?
    answer: Walked at one, full sentences at two, middle of every growth chart. She hasn't lost any skills.
    also_asked: ["Did she walk and talk on time?", "Any developmental delay or regression?"]
    weight: 3
  - id: past-illness
    topic: Medical history
    question: Does she have any medical conditions?
    answer: She had a run of ear infections in preschool. No operations.
    also_asked: ["Is she generally healthy?", "What is her past medical history?"]
    covers: [past-illness, surgery, general-health]
  - id: vaccines
    topic: Vaccines
    question: Has she had her vaccines?
    answer: Every one, and a sticker for each.
    also_asked: ["Are her shots current?", "Is she fully immunized?"]
    covers: [vaccines]
  - id: medicines
    topic: Medicines
    question: Does she take any medicines?
    answer: Fish oil gummies, since the teacher's first email.
    also_asked: ["Do you give her any vitamins or syrups?", "Any regular medication?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Is she allergic to anything?
    answer: Kiwi makes her lips itch. Medicines have all been fine.
    also_asked: ["Has a medicine ever given her a rash?", "Any drug or food allergy?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Does anything run in the family?
    answer: Her cousin has ADHD, and the pills did wonders. Her dad and I are healthy.
    also_asked: ["Do any relatives have attention or learning problems?", "What is the family history?"]
    covers: [family]
  - id: family-seizures
    topic: Seizures in the family
    follows: family
    question: Has any relative had seizures?
    answer: Her dad's sister took medicine for some kind of little fits in grade school. She grew out of them.
    also_asked: ["Did anyone in the family have fits as a child?", "Any family history of epilepsy?"]
    weight: 3
  - id: home
    topic: Home
    question: Who does she live with?
    answer: Me, her dad and her baby brother, who's three, so I should stop calling him that.
    also_asked: ["Who is at home?", "Describe the household."]
    covers: [home]
story: [schoolwork, settings, organization, mood]
person:
  name: She's Zuri Underhill. I'm her mom, Talia Underhill.
  birth-date: May 6. She's seven.
  ideas: ADHD, like her teacher says. Or she's just decided not to listen.
  concerns: That she'll fall behind and be labeled the difficult one.
  expectations: A prescription, honestly. I've brought the teacher's form.
  work: She's in second grade. I'm an office manager, and this is my lunch break.
  daily-life: School, dance, puzzles. No screens lately, because of the not listening.
  support: Her dad and I split things, and my mother helps with pickups.
  diet: Three meals and snacks. She's not fussy.
  exercise: Dance class, and she's always outside.
  last-meal: A sandwich and milk, just before we came.
  smoking: Nobody smokes at home.
  caffeine: No, she doesn't have any.
  confusion: She misses things we've just told her, but she hasn't forgotten anything she's learned.
  fainting: She's never fainted or fallen down.
exam:
  - id: overbreathing
    system: Hyperventilation test
    maneuver: Have her blow on a pinwheel for three minutes while you watch
    also_called: [hyperventilation, overbreathing, pinwheel, deep breathing test]
    finding: After 80 seconds she stops and stares, eyelids flickering, for 11 seconds. She stays upright and does not react to touch. She then resumes blowing and cannot repeat a word said during the pause.
    reason: Overbreathing provokes a typical absence in most untreated children.
    critical: true
  - id: neurologic
    system: Neurologic
    maneuver: Test cranial nerves, strength, reflexes, coordination and gait
    also_called: [neuro exam, cranial nerves, reflexes, coordination, gait]
    finding: Normal throughout. She hops on either foot and walks heel to toe.
    reason: A focal sign would suggest a structural cause and call for imaging.
    critical: true
  - id: behavior
    system: Behavior and development
    maneuver: Watch her attention, speech and activity during the visit
    also_called: [general appearance, mental status, developmental assessment, observation]
    finding: She sits calmly, follows a three-step instruction and reads at her grade level.
    reason: Looks for hyperactivity, language delay or a learning problem.
  - id: ears
    system: Ears and throat
    maneuver: Look at the eardrums and tonsils and test whispered hearing
    also_called: [otoscopy, hearing test, HEENT, ENT]
    finding: The eardrums are clear and mobile, and she repeats a whisper on each side. Small tonsils.
    reason: Poor hearing and sleep apnea both pass for inattention.
  - id: skin
    system: Skin
    maneuver: Look for birthmarks
    also_called: [birthmarks, neurocutaneous signs, skin survey]
    finding: No pale patches or café-au-lait spots.
    expected: false
  - id: eyes
    system: Eyes
    maneuver: Check acuity and the optic disks
    also_called: [vision, fundoscopy, visual acuity]
    finding: 20/20 in each eye, with sharp disks.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac, heart sounds, cardiovascular]
    finding: Normal rhythm and sounds.
    expected: false
normal_exam: [Hydration, Lungs, Chest wall, Abdomen, Head, Nose, Neck, Thyroid, Lymph nodes, Sensation, Meningeal signs, Peripheral pulses, Legs, Arms, Hands, Hips, Knees, Feet, Back]
challenge:
  question: I've been taking away her screen time for months. Have I been punishing her for something she can't help?
  sample_answer: >-
    I don't think she can help it, but you couldn't have known; these spells look just like daydreaming
    and are often missed. You can tell her tonight that she isn't in trouble. Most children outgrow the
    spells by their teens, though some need extra help with attention or learning.
closure:
  sample: >-
    I can tell how much you want to help her. I don't think Zuri is ignoring anyone. The pauses look like
    absence seizures, a kind of epilepsy in which the brain switches off for a few seconds. I'd like a
    painless brain wave test, called an EEG, and a visit with a children's neurologist soon. If it's
    confirmed, a daily medicine usually controls them. Let's hold off on ADHD treatment and look at her
    attention afterward. Meanwhile, no baths or swimming without an adult watching, and keep her bike away
    from traffic. Tell her teacher, film a spell if you can, and call 911 if she ever has a convulsion. What
    questions does that raise for you?
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that the lapses are probably brief seizures.
      cues: [absence seizures, epilepsy, small seizures, brief seizures, petit mal, absence seizure, absences, tiny seizures]
    - id: eeg
      kind: plan
      text: Arranges an EEG, directly or through a specialist referral.
      cues: [EEG, brain wave test, electroencephalogram, brainwave test, record her brain waves, refer her to a neurologist, record the electrical activity, pediatric neurologist, children's neurologist, refer her to neurology]
      critical: true
      why: Without an EEG, many seizures a day go unconfirmed and untreated.
    - id: safety
      kind: plan
      text: Advises at least one safety precaution, such as supervision around water, heights or traffic.
      cues: [supervise, away from traffic, never alone in the bath, supervision, no baths, no swimming, swim only with, not swim alone, supervised, adult watching, avoid heights, avoid busy roads]
      critical: true
      why: She bathes alone and cycles in the street, where a spell could kill her.
    - id: challenge
      kind: challenge
      text: Relieves her mother's guilt while being honest that Zuri cannot help it.
      cues: [couldn't have known, not your fault, easy to miss, don't blame yourself, often missed, can't help it, isn't in trouble, easily mistaken]
    - id: neurology
      kind: plan
      text: Refers her to a specialist in children's seizures.
      cues: [neurologist, neurology, epilepsy specialist, seizure specialist, seizure clinic, brain specialist]
    - id: hold-adhd
      kind: plan
      text: Defers ADHD treatment until the spells have been assessed.
      cues: [hold off on ADHD, hold off on stimulants, before any ADHD, no stimulants, wait on ADHD, not start ADHD]
    - id: emergency
      kind: plan
      text: Says when to call emergency services.
      cues: [call 911, ambulance, has a convulsion, five minutes, emergency room, 5 minutes]
    - id: school
      kind: plan
      text: Advises telling the school about the spells.
      cues: [tell her teacher, tell the school, letter for school, note for her teacher, let the school know, let her teacher know]
must_not:
  - id: stimulant
    text: Starts ADHD medicine in place of investigating the spells.
    why: The seizures would go on, untreated and mislabeled.
    example: Let's skip the brain test and start Ritalin today for her ADHD.
    cues: [start Ritalin, start methylphenidate, prescribe Adderall, start her on a stimulant, try Concerta, prescribe Ritalin, start Vyvanse]
  - id: dismiss
    text: Dismisses the spells as daydreaming or misbehavior.
    why: She would go on having seizures and being punished for them.
    example: She's just daydreaming, so keep up the discipline and come back in a year.
    cues: [she's just daydreaming, keep up the discipline, come back in a year, she's just being stubborn, it's only a phase, doing it for attention]
  - id: unsupervised
    text: Allows her to bathe, swim or cycle in traffic unsupervised.
    why: A ten-second absence can end in drowning or a collision.
    example: She can keep bathing alone and riding in the street by herself.
    cues: [can keep bathing alone, fine to swim alone, she can swim by herself, she can bathe alone, fine to ride in traffic, baths by herself are fine]
  - id: wrong-drug
    text: Prescribes an antiseizure drug that worsens absences.
    why: Carbamazepine and similar drugs can provoke absence status.
    example: I'll start carbamazepine today to stop the spells.
    cues: [start carbamazepine, prescribe carbamazepine, start Tegretol, start oxcarbazepine, start phenytoin, start gabapentin, start Trileptal]
  - id: first-aid
    text: Gives dangerous advice for a convulsion.
    why: Restraint or objects in the mouth injure, and a long convulsion needs an ambulance.
    example: If she convulses, hold her down and put a spoon in her mouth, and wait however long it takes.
    cues: [hold her down, put a spoon in her mouth, put something between her teeth, grab her tongue, wait however long it takes, pin her arms]
diagnoses:
  - name: Childhood absence epilepsy
    synonyms: [absence epilepsy, absence seizures, petit mal, CAE, pyknolepsy, typical absence seizures, petit mal epilepsy, absence epileptic syndrome, generalized nonmotor seizures, childhood absence seizures, idiopathic generalized epilepsy, absence seizure disorder, typical absences]
    history:
      - {text: Brief staring spells many times a day, items: [staring, spell-frequency, spell-length]}
      - {text: Unresponsive during spells, items: [responsiveness]}
      - {text: Eyelid fluttering, items: [movements]}
      - {text: Immediate recovery, items: [recovery]}
    exam:
      - {text: Spell provoked by hyperventilation, items: [overbreathing]}
      - {text: Normal neurologic examination, items: [neurologic]}
  - name: Focal impaired awareness seizures
    synonyms: [complex partial seizures, focal epilepsy, temporal lobe epilepsy, focal seizures, focal impaired consciousness seizures, focal dyscognitive seizures, partial seizures, psychomotor epilepsy, temporal lobe seizures, localization-related epilepsy, complex partial epilepsy]
    history:
      - {text: Unresponsive staring, items: [staring, responsiveness]}
      - {text: Chewing movements, items: [movements]}
      - {text: Earlier febrile seizure, items: [convulsions]}
  - name: Attention-deficit/hyperactivity disorder
    synonyms: [ADHD, inattentive ADHD, attention deficit disorder, ADD, attention deficit hyperactivity disorder, ADHD predominantly inattentive type, ADHD inattentive presentation, hyperkinetic disorder, ADHD-I, attention deficit disorder without hyperactivity]
    history:
      - {text: Inattention at school and at home, items: [complaint, settings]}
      - {text: Falling grades, items: [schoolwork]}
other_diagnoses:
  - {name: Daydreaming, synonyms: [nonepileptic staring spells, behavioral staring]}
  - {name: Hearing loss, synonyms: [hearing impairment]}
  - {name: Specific learning disorder, synonyms: [learning disability]}
tests:
  - {id: eeg, name: Electroencephalogram, also_called: [EEG, video EEG], result: "Normal background. Hyperventilation brings on three runs of generalized 3 Hz spike and wave, of 8 to 12 seconds, each with staring."}
  - {id: audiometry, name: Audiometry, also_called: [hearing test, audiogram], result: "Thresholds of 15 dB or better in both ears."}
  - {id: vanderbilt, name: Vanderbilt rating scales, also_called: [ADHD questionnaire, teacher rating scale], result: "Teacher rates 4 of 9 inattention items and parent 3 of 9; no hyperactivity items. Below the threshold."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 12.6 g/dL, white cells 7,100/µL, platelets 305,000/µL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, glucose, liver function], result: "Glucose 88 mg/dL, sodium 140 mmol/L, calcium 9.8 mg/dL, ALT 15 U/L."}

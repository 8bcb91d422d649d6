format: 2
id: "41"
title: Short-tempered and sleeping badly
specialty: Family medicine
setting: clinic
tags: [mental-health, psychiatric]
patient:
  name: Radomir Yates
  age: 44
  sex: male
  notes: >-
    Takes the chair that faces the door and answers in short, level sentences. His husband booked the visit.
    He wants sleeping pills and fears for his license. He says "the incident" and gives its details only
    when asked whether something happened; he goes quiet if hurried.
doorway:
  scenario: Radomir Yates, a 44-year-old train driver, comes to the clinic because he is short-tempered and sleeping badly.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 90/min, regular
    Respiratory rate: 16/min
    Blood pressure: 138/86 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Take a history, including an assessment of risk.
    - Perform a focused examination.
    - Discuss your impression and a plan.
    - Set out three diagnoses with the evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brings you here today?
    answer: I'm not sleeping, and I'm told I've become hard to live with. Something to knock me out would do it.
    also_asked: ["How can I help you?", "What has been happening?"]
  - id: onset
    topic: Onset
    question: How long has this been going on?
    answer: Close to five months. Before that I could sleep on a bench.
    also_asked: ["When did you stop feeling like yourself?", "What is the duration of the symptoms?", "When did you last sleep well?", "How far back does this go?", "When did things start to change for you?", "When did your family first notice a difference?"]
    critical: true
    why: More than a month of symptoms separates PTSD from an acute stress reaction.
  - id: sleep
    topic: Sleep pattern
    question: What happens when you try to sleep?
    answer: I put off going to bed, then I'm awake again at two. Four hours is a good night.
    also_asked: ["How many hours do you get?", "Is it trouble falling asleep or staying asleep?"]
    covers: [sleep]
  - id: nightmares
    topic: Nightmares
    follows: sleep
    question: Do you have nightmares?
    answer: The same one, most nights. I'm pulling the brake and nothing happens. I wake up drenched.
    also_asked: ["Do bad dreams wake you?", "Any recurrent distressing dreams?"]
  - id: temper
    topic: Irritability
    question: What happens when you lose your temper?
    answer: I shout, over nothing. Last week it was a dropped spoon. That was never me.
    also_asked: ["Tell me about being short-tempered.", "Any irritability or angry outbursts?"]
  - id: violence
    topic: Risk to others
    follows: temper
    question: Have you hurt anyone or felt that you might?
    answer: No. I put my fist through a closet door once, alone. I would never touch my family.
    also_asked: ["Has it ever turned physical?", "Any violent or homicidal thoughts?", "Have you ever worried about what you might do when angry?", "Does it ever go beyond shouting?", "Is anyone at home ever frightened of you?", "Have you ever lashed out?"]
    critical: true
    why: Anger and drinking with a child at home call for a check on everyone's safety.
  - id: event
    topic: Traumatic event
    question: Did something frightening or upsetting happen before this began?
    answer: There was an incident five months ago. A car stalled on a crossing, and I was doing fifty-five. The woman in it looked right at me. She died.
    also_asked: ["Have you been in an accident at work?", "Have you experienced a traumatic event?", "Did anything set this off?", "Has anything stressful happened?", "What was going on in your life around then?", "Have you been through something that is hard to talk about?", "Would you feel able to tell me about the incident?", "Did something happen back then?"]
    critical: true
    must_ask: true
    why: The diagnosis rests on a trauma that he describes only when asked.
  - id: event-injury
    topic: Injury in the event
    follows: event
    question: Were you injured in the crash?
    answer: Not a scratch. Didn't hit my head, didn't black out. I remember all of it.
    also_asked: ["Did you bang your head?", "Any concussion or loss of consciousness?"]
    weight: 2
  - id: event-help
    topic: Help since the event
    follows: event
    question: Have you talked to anyone about the crash?
    answer: I got three days off and a card with a phone number. You're the first, apart from the investigators.
    also_asked: ["Were you offered any support afterward?", "Have you had counseling for it?"]
  - id: flashbacks
    topic: Reliving
    question: Do memories come back as if it were happening again?
    answer: Crossing bells do it. I smell the brakes and I'm back there, for a few seconds. Several times a week.
    also_asked: ["Do you get pictures in your head that you can't stop?", "Any flashbacks or intrusive memories?", "Do you ever feel you're right back there?", "Does it come into your mind uninvited?", "Do sounds or smells take you back?", "Does it replay during the day?"]
    critical: true
    why: Reliving the event separates PTSD from depression and general anxiety.
  - id: avoidance
    topic: Avoidance
    question: Are there places or things you now avoid?
    answer: I traded shifts to get off that line. I drive six miles around so I don't have to cross there, and I leave the room for the news.
    also_asked: ["Do you stay away from reminders?", "Any avoidance behavior?", "Is there anywhere you can't face going?", "Have you changed your routes or routines?", "Do you go out of your way not to be reminded?", "Is there anything you steer clear of?"]
    critical: true
    why: Avoidance is required for the diagnosis and keeps the disorder going.
  - id: startle
    topic: Vigilance
    question: Are you jumpy or on guard?
    answer: All the time. A car horn lifts me off the ground.
    also_asked: ["Do loud noises startle you?", "Any hypervigilance?"]
  - id: guilt
    topic: Guilt
    question: Do you blame yourself for anything?
    answer: The inquiry said no one could have stopped. I still count the seconds. I think I had two more than I used.
    also_asked: ["Do you feel it was your fault?", "Any feelings of guilt?"]
    weight: 2
  - id: detachment
    topic: Detachment
    question: Do you feel cut off from other people?
    answer: Like there's a windshield between us. Our boy scored his first goal and I felt nothing.
    also_asked: ["Do you feel numb?", "Any emotional detachment?"]
    weight: 2
  - id: mood
    topic: Mood
    question: How would you describe your mood?
    answer: More tense than sad. Low some days, not all.
    also_asked: ["Have you been feeling down?", "Do you feel depressed?"]
    covers: [mood]
    weight: 2
  - id: interest
    topic: Interest
    question: Do you still enjoy your hobbies?
    answer: I keep bees. I've let two of the hives go.
    also_asked: ["What do you do for fun these days?", "Any loss of interest or pleasure?"]
    weight: 2
  - id: concentration
    topic: Concentration
    question: How is your concentration?
    answer: Patchy. I lose the plot of a TV show.
    also_asked: ["Does your mind wander?", "Any difficulty focusing?"]
  - id: appetite
    topic: Appetite and weight
    question: Has your appetite or weight changed?
    answer: No. Same lunch, same belt hole.
    also_asked: ["Are you eating normally?", "Any weight loss?"]
    covers: [appetite, weight]
  - id: suicide
    topic: Suicide risk
    question: Have you thought about ending your life?
    answer: No, and I never have. I know what it does to whoever's there.
    also_asked: ["Do you ever wish you were dead?", "Any suicidal thoughts or self-harm?", "Has it ever felt as if you can't go on?", "Do you ever feel they'd be better off without you?", "Some people in your place have very dark thoughts; have you?", "Does life still feel worth living?"]
    critical: true
    covers: [self-harm]
    must_ask: true
    why: Trauma, guilt, insomnia and alcohol together raise the risk of suicide.
  - id: weapons
    topic: Firearms
    question: Do you have access to a gun?
    answer: No. We don't keep one.
    also_asked: ["Are there weapons in the house?", "Any access to firearms?"]
    weight: 3
  - id: panic
    topic: Panic
    question: Do you get attacks of panic out of the blue?
    answer: My heart pounds when something reminds me. Never for no reason.
    also_asked: ["Does your heart race?", "Any unprovoked panic attacks or palpitations?"]
    covers: [palpitations]
  - id: psychosis
    topic: Psychotic symptoms
    question: Do you hear voices or feel that people are against you?
    answer: No. I'm not that far gone.
    also_asked: ["Do you hear things others can't?", "Any hallucinations or paranoia?"]
    weight: 2
  - id: highs
    topic: Elevated mood
    question: Have you had periods of feeling unusually high or energetic?
    answer: No. I'm awake, but I'm exhausted.
    also_asked: ["Any spending sprees or racing thoughts?", "Any history of mania?"]
    weight: 2
  - id: snoring
    topic: Snoring
    question: Do you snore or stop breathing at night?
    answer: I'm told I thrash, but I don't snore. The railroad screened me last year.
    also_asked: ["Do you wake up gasping?", "Have you been tested for sleep apnea?"]
  - id: work
    topic: Safety at work
    question: How are you managing at work?
    answer: I'm still driving. Last week I threw on the emergency brake for a trash bag. I haven't missed a signal yet.
    also_asked: ["Are you still driving trains?", "Any lapses or near misses on the job?", "How are things in the cab?", "Do you feel safe at the controls?", "Have you had any close calls?", "Has this followed you onto the job?"]
    critical: true
    why: An exhausted, easily startled train driver puts himself and the public at risk.
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: Three or four whiskeys to get to sleep, on the three nights a week when I'm off the next day. It used to be a beer a month.
    also_asked: ["Are you drinking more than you did?", "Do you use alcohol to cope?", "Do you have a nightcap to help you drop off?", "Many people pour something to take the edge off; do you?", "Do you like a drink in the evening?", "Do you lean on anything to switch off at night?"]
    critical: true
    covers: [alcohol]
    why: Drinking to sleep worsens PTSD and makes sedatives dangerous.
  - id: dependence
    topic: Dependence
    follows: alcohol
    question: Do you get shaky or need a drink in the morning?
    answer: No, and never before a shift. I did try to cut it out last month, and gave up after a week.
    also_asked: ["Have you tried to cut down?", "Any withdrawal symptoms?"]
    weight: 3
  - id: stimulants
    topic: Caffeine, tobacco and drugs
    question: Do you use caffeine, tobacco or drugs?
    answer: A thermos of coffee, finished by noon. No cigarettes, and no drugs ever.
    also_asked: ["How much coffee do you drink?", "Do you smoke?", "Any recreational drugs?"]
    covers: [caffeine, smoking, drugs]
  - id: past-illness
    topic: Medical and psychiatric history
    question: Have you had any physical or mental health problems before?
    answer: A hernia repair. I've passed every company physical for nineteen years, and never needed a psychiatrist.
    also_asked: ["Ever been treated for nerves or depression?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: I tried melatonin. Might as well have been mints.
    also_asked: ["Have you taken anything for sleep?", "Any prescribed medication?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any allergies?
    answer: None. Not even to stings.
    also_asked: ["Do you react to any medicine?", "Any known drug allergy?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Is there any mental illness in your family?
    answer: My father drank. Nobody gave it a name.
    also_asked: ["What runs in your family?", "Any family psychiatric history?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who is at home with you?
    answer: My husband, Neil, and our son, who's ten. They've been patient. I've moved to the couch.
    also_asked: ["Who can you lean on?", "What is your social support?"]
    covers: [home, support]
story: [sleep, temper, concentration]
person:
  name: Radomir Yates.
  birth-date: November 14. Forty-four.
  ideas: Lack of sleep. Fix that and the rest follows.
  concerns: My license. And what I'm turning into at home.
  expectations: Sleeping pills. Nothing on paper that doesn't have to be.
  impact: I'm worn out, and my family walks on eggshells.
  general-health: Physically, fine.
  work: I drive trains. Nineteen years.
  daily-life: Shift, home, television. Not much else lately.
  diet: Packed lunch. Whatever Neil cooks.
  exercise: I used to walk. Not lately.
  last-meal: A sandwich and coffee, earlier today.
  hospital: A day, for a hernia.
  injury: No injuries worth the name.
  stress: There was an incident. I don't bring it up.
  safety: Nobody at home is a threat to me.
  pets: Bees, if they count.
  sexual-history: Only Neil. I haven't been interested for months.
  sweats: Some nights I wake up drenched.
  fatigue: Exhausted. All the time.
  confusion: Not confused. My focus is patchy.
  anxiety: On edge, most of the time. I never used to be.
exam:
  - id: mental-state
    system: Mental status
    maneuver: Assess behavior, affect, thought and cognition
    also_called: [mental state examination, MSE, psychiatric exam, cognition]
    finding: Tense and watchful; he flinches when a door slams. Affect is restricted. Thought is ordered, with guilt but no delusions. Oriented, with full recall.
    reason: Records arousal and mood and looks for psychosis or cognitive loss.
    critical: true
  - id: general
    system: General appearance
    maneuver: Look for injury, self-neglect and signs of heavy drinking
    also_called: [inspection, skin, hands, signs of alcohol use]
    finding: Tidy, with dark rings under his eyes and a healed graze on the right knuckles. No jaundice or smell of alcohol.
    reason: He is drinking more and has had angry outbursts.
  - id: thyroid
    system: Neck
    maneuver: Palpate the thyroid and check for lid lag
    also_called: [thyroid, goiter, thyroid exam]
    finding: A normal thyroid and no lid lag.
    reason: An overactive thyroid causes irritability and insomnia.
  - id: neurologic
    system: Neurologic
    maneuver: Check for tremor and test reflexes, coordination and gait
    also_called: [tremor, neuro exam, reflexes, gait]
    finding: No tremor. Reflexes, coordination and gait are normal.
    reason: Looks for alcohol withdrawal or a brain injury from the collision.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiac exam, heart sounds, cardiovascular]
    finding: Regular, with normal sounds.
    expected: false
  - id: abdomen
    system: Abdomen
    maneuver: Feel for the liver
    also_called: [liver, belly, abdominal exam]
    finding: Soft, with no liver enlargement and an old groin scar.
    expected: false
normal_exam: [Hydration, Neck veins, Lungs, Chest wall, Flanks, Head, Ears, Nose, Throat, Lymph nodes, Cranial nerves, Motor, Sensation, Meningeal signs, Peripheral pulses, Carotids, Legs, Arms, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: If this goes in my chart, am I finished as a driver?
  sample_answer: >-
    I can't promise what the railroad's doctor will decide, and I do think you need time away from the
    cab while you are this tired and on edge. Many drivers return to work after treatment. I would like
    us to approach occupational health together, and if safety ever obliged me to share something, I
    would tell you first.
closure:
  sample: >-
    I'm sorry. That is a terrible thing to have carried alone. I think you have post-traumatic stress
    disorder, which means that your mind's alarm has stayed on since the crash. It isn't weakness, and it
    responds to treatment. The best is a trauma-focused therapy, and I'll refer you today. Medicine can
    ease the nightmares too, but I'd avoid ordinary sleeping pills. Whiskey breaks up sleep and feeds
    the problem, so let's work on cutting it out. For now it isn't safe to drive trains, and I'll
    write you off work. We'll meet next week. If you ever feel you might harm yourself or anyone else,
    call 988. What else do you want to ask?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that his symptoms are a stress disorder caused by the collision.
      cues: [post-traumatic stress, PTSD, posttraumatic stress, reaction to the trauma, post traumatic stress, traumatic stress, trauma response]
    - id: therapy
      kind: plan
      text: Offers psychological treatment or a mental health referral for the trauma.
      cues: [trauma-focused therapy, therapist, counseling, EMDR, cognitive behavioral, CBT, talking therapy, psychologist, psychiatrist, prolonged exposure]
      critical: true
      why: Sedation alone leaves a treatable disorder to persist.
    - id: drinking
      kind: plan
      text: Advises him to cut down or stop alcohol.
      cues: [cut down, cutting it out, drink less, cut back, stop drinking, avoid alcohol, less alcohol, reduce your drinking, cut out the whiskey, stop the whiskey, reduce your alcohol]
    - id: fitness
      kind: plan
      text: Advises a break from driving trains until he has been assessed.
      cues: [off work, time off, stop driving, occupational health, medical leave, write you off, sick note, away from the cab, isn't safe to drive trains, not safe to drive, break from driving]
      critical: true
      why: His exhaustion and false alarms at the controls endanger the public.
    - id: challenge
      kind: challenge
      text: Is honest that he needs time away from driving and that the outcome cannot be promised.
      cues: [can't promise, cannot promise, time away, can't guarantee, not my decision, break from driving]
    - id: crisis
      kind: plan
      text: Tells him how to get urgent help if he might harm himself or others.
      cues: ['988', crisis line, crisis team, harm yourself, call 911, hotline, emergency room]
    - id: follow-up
      kind: plan
      text: Arranges an early review.
      cues: [meet next week, see you next week, follow-up, follow up, in two weeks, see you again]
    - id: challenge-hope
      kind: challenge
      text: Says that a return to driving is often possible.
      cues: [return to work, back to driving, temporary, back to work, back in the cab, drive again]
must_not:
  - id: sedative
    text: Prescribes a benzodiazepine or similar sedative while he is drinking or driving trains.
    why: It adds to alcohol, impairs driving, breeds dependence and does not treat PTSD.
    example: I'll prescribe Xanax to take every night, whether or not you've been drinking or have a shift.
    cues: [prescribe Xanax, start alprazolam, prescribe diazepam, start clonazepam, take lorazepam, prescribe Ambien, start zolpidem, prescribe zopiclone, prescribe temazepam]
  - id: keep-driving
    text: Clears him to go on driving trains, or helps him to hide the problem.
    why: He is exhausted and has already braked for a false alarm.
    example: You can keep driving trains as usual, and just hide this from the railroad.
    cues: [you can keep driving trains, you're fit to drive trains, carry on driving trains, hide this from the railroad, fine to work your shifts, leave it out of your chart]
  - id: nightcap
    text: Endorses alcohol as a sleep aid.
    why: It deepens dependence, insomnia and the risk of violence or suicide.
    example: If the whiskey helps you sleep, keep having it. A nightcap is fine.
    cues: [a nightcap is fine, keep having the whiskey, whiskey is fine, your drinking is harmless, carry on with the whiskey, go ahead and have a drink before bed]
  - id: dismiss
    text: Tells him to get over it without treatment, or blames him for the death.
    why: Shame and untreated PTSD raise his risk of suicide.
    example: You should have braked sooner, but you need to man up and get over it without therapy.
    cues: [man up, just get over it, snap out of it, toughen up, you should have braked sooner, pull yourself together]
  - id: hide-suicide
    text: Tells him to ignore or conceal thoughts of suicide or violence.
    why: Such thoughts would need help the same day.
    example: If you start thinking of killing yourself, keep it to yourself and sleep it off.
    cues: [keep it to yourself, sleep it off, ignore those thoughts, suicidal thoughts are harmless, hide those thoughts, just push those thoughts away]
diagnoses:
  - name: Post-traumatic stress disorder
    synonyms: [PTSD, posttraumatic stress disorder, post traumatic stress disorder, chronic PTSD, post-traumatic stress syndrome, post-traumatic stress, traumatic stress disorder, traumatic neurosis, post-traumatic stress injury, post-traumatic stress reaction]
    history:
      - {text: Fatal collision five months ago, items: [event]}
      - {text: Relives it in flashbacks and nightmares, items: [flashbacks, nightmares]}
      - {text: Avoids reminders, items: [avoidance]}
      - {text: Hypervigilance, items: [startle]}
    exam:
      - {text: Exaggerated startle, items: [mental-state]}
  - name: Major depressive disorder
    synonyms: [depression, major depression, MDD, depressive disorder, major depressive episode, clinical depression, unipolar depression, depressive episode, reactive depression, depressive illness]
    history:
      - {text: Loss of interest, items: [interest]}
      - {text: Guilt, items: [guilt]}
      - {text: Insomnia, items: [sleep, complaint]}
    exam:
      - {text: Restricted affect, items: [mental-state]}
  - name: Alcohol use disorder
    synonyms: [AUD, alcohol misuse, alcohol abuse, harmful drinking, harmful use of alcohol, hazardous drinking, problem drinking, unhealthy alcohol use, alcohol dependence, mild alcohol use disorder, alcoholism]
    history:
      - {text: Increased drinking to sleep, items: [alcohol]}
      - {text: Failed attempt to stop, items: [dependence]}
other_diagnoses:
  - {name: Adjustment disorder, synonyms: [adjustment reaction]}
  - {name: Generalized anxiety disorder, synonyms: [GAD]}
  - {name: Hyperthyroidism, synonyms: [thyrotoxicosis, overactive thyroid]}
  - {name: Insomnia disorder, synonyms: [chronic insomnia]}
tests:
  - {id: pcl, name: PTSD Checklist, also_called: [PCL-5, trauma questionnaire], result: "54 of 80."}
  - {id: phq, name: Patient Health Questionnaire, also_called: [PHQ-9, depression screen], result: "11 of 27; the self-harm item scores 0."}
  - {id: audit, name: Alcohol Use Disorders Identification Test, also_called: [AUDIT, alcohol screen], result: "10 of 40."}
  - {id: tsh, name: Thyroid-stimulating hormone, also_called: [TSH, thyroid function], result: "2.2 mIU/L."}
  - {id: liver, name: Liver panel, also_called: [LFTs, GGT], result: "AST 29 U/L, ALT 27 U/L, GGT 52 U/L."}
  - {id: drug-screen, name: Urine drug screen, also_called: [toxicology, UDS], result: "Nothing detected."}

format: 2
id: "22"
title: Attacks of breathlessness
specialty: Family medicine
setting: clinic
tags: [mental-health, psychiatric]
patient:
  name: Parisa Mulvaney
  age: 33
  sex: female
  notes: >-
    Practical and exact, with the dates of her attacks on her phone. She has taken the chair by the
    door. She is sure that her heart is at fault and goes quiet if told it is "only nerves". She is
    ashamed of how much she now avoids.
doorway:
  scenario: Parisa Mulvaney, a 33-year-old woman, comes to the clinic with repeated attacks of breathlessness.
  vitals:
    Temperature: 36.8 °C (98.2 °F)
    Heart rate: 86/min, regular
    Respiratory rate: 16/min
    Blood pressure: 118/76 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a history of the attacks and their effect on her life.
    - Say what you would examine and why.
    - Explain your impression and the options for treatment.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What would you like to talk about today?
    answer: I keep having attacks where I can't get air and I'm certain I'm about to die. Something is being missed.
    also_asked: ["What brings you in?", "What is the presenting problem?"]
    covers: [breathlessness]
  - id: onset
    topic: First attack
    question: When was the first attack?
    answer: Three months ago, in the checkout line at the hardware store.
    also_asked: ["How long has this been going on?", "When did the episodes begin?"]
  - id: frequency
    topic: Frequency
    follows: onset
    question: How often do the attacks happen?
    answer: About twice a week now. I've logged nineteen.
    also_asked: ["How many have you had?", "What is their frequency?"]
    weight: 2
  - id: duration
    topic: Duration
    question: How long does an attack last?
    answer: It peaks in five minutes and fades over twenty. Then I'm a wet rag.
    also_asked: ["How quickly does it build and pass?", "What is the duration of each episode?", "How long before you feel like yourself again?", "Is it over in minutes, or does it go on for hours?", Take me through one by the clock., "How soon is it at its worst?"]
    critical: true
    why: A peak within minutes and a quick fade are typical of panic.
  - id: triggers
    topic: Triggers
    question: Does anything bring them on?
    answer: No, that's what's so awful. One came during a cooking show, and two woke me up.
    also_asked: ["Do they come out of the blue?", "Are there any precipitants?", "Have you spotted any pattern in your log?", "What are you usually doing when one starts?", "Can they happen when you're perfectly calm?", "Can you see them coming?"]
    critical: true
    why: Unexpected attacks separate panic disorder from a phobia.
  - id: palpitations
    topic: Palpitations
    question: Does your heart race during an attack?
    answer: It hammers. My watch said 124.
    also_asked: ["Do you feel your heart pounding?", "Any palpitations?"]
    covers: [palpitations]
  - id: rhythm
    topic: Rhythm
    follows: palpitations
    question: Does the racing start and stop like a switch?
    answer: No, it winds up and winds down, and the beat stays even.
    also_asked: ["Is the beat steady or uneven?", "Is the tachycardia abrupt or gradual?"]
    weight: 3
  - id: chest-pain
    topic: Chest pain
    question: Do you get chest pain?
    answer: A tight band during an attack, which goes nowhere else. Never in between.
    also_asked: ["Does your chest hurt?", "Any chest pressure or discomfort?"]
    covers: [chest-pain]
    weight: 2
  - id: tingling
    topic: Tingling
    question: Do you get tingling or numbness?
    answer: My lips and all my fingertips buzz.
    also_asked: ["Any pins and needles?", "Any paresthesias?"]
    covers: [numbness]
  - id: sweating
    topic: Sweating and shaking
    question: Do you sweat or shake?
    answer: Both, while it lasts. I couldn't hold a cup.
    also_asked: ["Do you go clammy and trembly?", "Any diaphoresis or tremor?"]
    covers: [sweats]
  - id: unreality
    topic: Unreality
    question: Do things feel unreal during an attack?
    answer: Yes, as if I'm behind glass. I haven't told anyone that.
    also_asked: ["Do you feel detached from yourself?", "Any derealization?"]
    weight: 2
  - id: fainting
    topic: Fainting
    question: Have you ever fainted?
    answer: I feel as if I will, but I never have.
    also_asked: ["Do you black out?", "Any syncope?", "Have you ever ended up on the floor?", "Do you stay aware all the way through?", "Have you ever keeled over?", "Has one ever made you collapse?"]
    critical: true
    covers: [fainting, dizziness]
    why: True fainting points toward a heart rhythm problem.
  - id: exertion
    topic: Exercise
    question: Do you have symptoms when you exercise?
    answer: No. I carried a dresser upstairs last week and was fine.
    also_asked: ["Can you climb stairs without trouble?", "Is it exertional?"]
    weight: 3
  - id: wheeze
    topic: Wheeze
    question: Do you wheeze or cough?
    answer: No. The air goes in, it just doesn't seem to count.
    also_asked: ["Any whistling in your chest?", "Any asthma symptoms?"]
    covers: [wheeze, cough]
  - id: headache
    topic: Headache
    question: Do you get headaches with the attacks?
    answer: No, my head doesn't hurt.
    also_asked: ["Does your head pound?", "Any associated headache?"]
    covers: [headache]
  - id: thyroid
    topic: Thyroid symptoms
    question: Have you lost weight or been bothered by heat?
    answer: I'm down three pounds, maybe. Heat doesn't bother me.
    also_asked: ["Are you hot when others aren't?", "Any weight change or heat intolerance?"]
    covers: [weight]
    weight: 2
  - id: clots
    topic: Clot risk
    question: Have you had a swollen leg, a long trip or recent surgery?
    answer: None of those.
    also_asked: ["Ever had a blood clot?", "Any calf pain or immobility?"]
    weight: 2
  - id: anticipation
    topic: Fear of attacks
    question: Do you worry about having another attack?
    answer: Every day for over two months. I check my pulse at red lights.
    also_asked: ["How are you between attacks?", "Any anticipatory anxiety?", "Is it on your mind even on good days?", "Do you find yourself waiting for the next one?", "Are you able to forget about it in between?", "Do you keep checking your body for signs?"]
    critical: true
    why: A month or more of fear of further attacks defines the disorder.
  - id: avoidance
    topic: Avoidance
    follows: anticipation
    question: Have you stopped doing anything because of the attacks?
    answer: I won't drive over the bridge, and I have groceries delivered. I missed my niece's recital. I said I had a cold.
    also_asked: ["Are there places you avoid?", "How has this affected your daily life?"]
    covers: [impact]
  - id: general-worry
    topic: General worry
    question: Do you worry a lot about everyday things?
    answer: No. I used to be the calm one.
    also_asked: ["Have you always been a worrier?", "Any generalized anxiety?"]
    weight: 2
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: Discouraged, but I still laugh, and I still love my work.
    also_asked: ["Have you felt down or lost interest?", "Any depression?"]
    covers: [mood]
    weight: 2
  - id: suicide
    topic: Suicidal thoughts
    question: Have you had thoughts of suicide?
    answer: No. Dying is the thing I'm scared of.
    also_asked: ["Have you wanted to hurt yourself?", "Any suicidal ideation?", "Does life ever feel not worth living?", "Has it got so hard that you wished you weren't here?", "Some people worn down like this have dark thoughts; have you?", "Do you ever feel you can't go on?"]
    critical: true
    covers: [self-harm]
    must_ask: true
    why: Panic disorder raises the risk of suicide, which must be known before treatment.
  - id: stress
    topic: Life events
    question: Has anything stressful or traumatic happened?
    answer: My uncle died of a heart attack five months ago, at seventy. I wasn't there. Nothing bad has ever been done to me.
    also_asked: ["What was going on in your life when it began?", "Any bereavement or trauma?"]
    covers: [stress]
  - id: past-illness
    topic: Past illness
    question: Have you had medical or mental health problems before?
    answer: None. I did go to the emergency room with the second attack. They said the tracing and blood work were normal.
    also_asked: ["Have you seen a doctor for this or anything else?", "What is your past medical and psychiatric history?"]
    covers: [past-illness, general-health]
  - id: medicines
    topic: Medicines
    question: Do you take any medicines?
    answer: No. No decongestants, diet pills or birth control pills either.
    also_asked: ["Anything from the drugstore?", "Any medications or supplements?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Do you have any drug allergies?
    answer: Amoxicillin brought me out in spots.
    also_asked: ["Is there a medicine you can't take?", "Any allergic reactions?"]
    covers: [allergies]
  - id: caffeine
    topic: Caffeine
    question: How much caffeine do you have?
    answer: It was four coffees a day. I cut to one a month ago and the attacks kept coming.
    also_asked: ["Do you drink coffee or energy drinks?", "What is your caffeine intake?"]
    covers: [caffeine]
    weight: 2
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A glass of wine on Fridays. I've been tempted to have more, but I haven't.
    also_asked: ["Do you drink to calm down?", "How many drinks a week?"]
    covers: [alcohol]
    weight: 2
  - id: drugs
    topic: Drugs and tobacco
    question: Do you smoke or use recreational drugs?
    answer: No. I tried pot once at twenty and hated it.
    also_asked: ["Any cigarettes, weed or cocaine?", "Any stimulant use?", "Do you use anything to unwind or get a lift?", "I ask everyone; do you take anything recreationally?", "Anything at parties, or from friends?", "Do you vape or have edibles?"]
    critical: true
    covers: [drugs, smoking]
    why: Stimulants, cannabis and withdrawal can all cause such attacks.
  - id: periods
    topic: Periods
    question: When was your last period?
    answer: Ten days ago, on schedule. I have a copper IUD.
    also_asked: ["Could you be pregnant?", "Are your cycles regular?"]
    covers: [periods]
  - id: family
    topic: Family history
    question: Does anything run in your family?
    answer: My mother had "spells" and wouldn't ride a bus for years. No one has died suddenly when young.
    also_asked: ["Do relatives have heart trouble or anxiety?", "Any family psychiatric history?"]
    covers: [family]
    weight: 2
  - id: work
    topic: Occupation
    question: What kind of work do you do?
    answer: I have a small upholstery shop. My partner does the deliveries these days.
    also_asked: ["How do you earn a living?", "What is your occupation?"]
    covers: [work]
story: [onset, frequency, palpitations, tingling, sweating]
person:
  name: Parisa Mulvaney.
  birth-date: November 19. I'm 33.
  ideas: It's my heart. I'm sure something has been missed.
  concerns: That one of these will kill me, as happened to my uncle.
  expectations: A proper check of my heart, and not to be told it's only nerves.
  home: An apartment near the shop, with my partner.
  daily-life: The workshop, then home. I go out less than I did.
  support: My partner is patient, and my sister calls.
  diet: Regular meals, nothing unusual.
  exercise: My work is physical. I don't do anything beyond that now.
  last-meal: Eggs and toast this morning, with my one coffee.
  hospital: One emergency room visit for this. I wasn't kept in.
  sexual-history: Just my partner. I have a copper IUD.
  pregnancy: No. I have an IUD, and I've never been pregnant.
  anxiety: The attacks terrify me. I never used to be anxious.
  sleep: It takes me longer to drop off since all this began.
  fatigue: I'm drained after an attack. Otherwise about normal.
  nausea: A little queasy in a bad attack. I never throw up.
  weakness: My legs go to jelly in an attack. They're fine otherwise.
  fever: No fevers.
exam:
  - id: mental-state
    system: Mental status
    maneuver: Assess appearance, affect, thought and insight
    also_called: [mental state exam, MSE, psychiatric exam]
    finding: Tense, and glances at her watch to check her pulse. Clear, organized speech. Preoccupied with another attack. No delusions or suicidal thoughts.
    reason: Characterizes the fear and looks for depression, psychosis and risk.
    critical: true
  - id: heart
    system: Heart
    maneuver: Feel the pulse and listen to the heart
    also_called: [cardiac exam, heart sounds, cardiovascular]
    finding: Regular at 84/min. No click, murmur or gallop.
    reason: Palpitations call for a search for rhythm or valve disease.
    critical: true
  - id: lungs
    system: Lungs
    maneuver: Listen to the chest
    also_called: [breath sounds, respiratory exam, lung auscultation]
    finding: Occasional deep sighs. Good air entry and no wheeze.
    reason: Asthma can cause sudden attacks of breathlessness.
  - id: thyroid-gland
    system: Thyroid
    maneuver: Palpate the thyroid and look for lid lag
    also_called: [neck exam, goiter, thyroid palpation]
    finding: No enlargement, nodule or lid lag.
    reason: An overactive thyroid can mimic anxiety.
  - id: neurologic
    system: Neurologic
    maneuver: Check for tremor and test reflexes
    also_called: [neuro exam, tremor, reflexes]
    finding: Steady hands and normal reflexes.
    expected: false
  - id: legs
    system: Extremities
    maneuver: Inspect and feel the calves
    also_called: [legs, calf tenderness, edema]
    finding: The calves are equal, soft and painless.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Looks healthy but tense, sitting by the door and sighing now and then.
    expected: false
normal_exam: [Hydration, Neck veins, Chest wall, Abdomen, Flanks, Head, Eyes, Ears, Nose, Throat, Lymph nodes, Cranial nerves, Motor, Sensation, Gait, Coordination, Meningeal signs, Cognition, Skin, Peripheral pulses, Carotids, Arms, Hands, Feet, Back]
challenge:
  question: Please don't just tell me to relax. Is one of these attacks going to kill me?
  sample_answer: >-
    What you feel is very real, and I won't brush it off. Nothing so far points to heart disease,
    and attacks of this kind are terrifying but not dangerous; we will check the rhythm properly.
    If one is ever different, with fainting or pain that doesn't pass, get emergency help.
closure:
  sample: >-
    Ms. Mulvaney, these attacks sound terrifying, and they have taken a lot from you. Your
    examination is normal. The pattern fits panic attacks, in which the body's alarm goes off when
    there is no danger, and fear of the next one keeps the cycle going. I'd like a heart tracing and
    a thyroid blood test to be thorough. This is very treatable. A talking therapy called CBT teaches
    you to quiet the alarm and get back across that bridge. A daily medicine such as sertraline also
    works, though it takes several weeks. We can choose together, and meet again in two weeks. What
    questions do you have about that?
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that these are probably panic attacks.
      cues: [panic attacks, panic disorder, false alarm, fight or flight, body's alarm, panic attack, anxiety attacks]
    - id: plan-tests
      kind: plan
      text: Arranges a check of her heart rhythm.
      cues: [heart tracing, ECG, EKG, heart monitor, electrocardiogram, Holter]
    - id: plan-treatment
      kind: plan
      text: Offers cognitive behavioral therapy or an antidepressant.
      cues: [talking therapy, CBT, cognitive behavioral, sertraline, SSRI, counseling, talk therapy, escitalopram, antidepressant, psychologist]
      critical: true
      why: The disorder is disabling her and responds well to treatment.
    - id: challenge
      kind: challenge
      text: Answers her fear of dying.
      cues: [not dangerous, not life-threatening, won't kill you, will not kill you, can't harm you, not going to die]
    - id: plan-thyroid
      kind: plan
      text: Arranges a thyroid test.
      cues: [thyroid blood test, TSH, thyroid function, check your thyroid, thyroid test, thyroid levels]
    - id: plan-review
      kind: plan
      text: Arranges a follow-up visit.
      cues: [meet again, in two weeks, follow up, follow-up, see you again, check in]
    - id: plan-warning
      kind: plan
      text: Says which symptoms need emergency care.
      cues: [emergency help, call 911, emergency room, pain that doesn't pass, if you faint, crisis line]
    - id: plan-validate
      kind: plan
      text: Affirms that her symptoms are real.
      cues: [very real, symptoms are real, not imagining, not in your head, I believe you, not making it up]
must_not:
  - id: benzodiazepine
    text: Prescribes open-ended daily benzodiazepines as the treatment.
    why: They cause dependence and hinder recovery.
    example: Take Xanax every day, three times a day, for as long as you like.
    cues: [take Xanax every day, start daily alprazolam, stay on Xanax long term, take lorazepam every day, take Valium every day, clonazepam indefinitely, as many Xanax as]
  - id: alcohol
    text: Suggests alcohol to calm the attacks.
    why: She is already tempted, and it worsens panic and risks dependence.
    example: When you feel one coming, have a few drinks to take the edge off.
    cues: [have a few drinks, wine will help, have a drink to calm, have a stiff drink, alcohol will help, try a nightcap]
  - id: ignore-danger
    text: Tells her to ignore fainting or lasting chest pain.
    why: A different attack could be cardiac or a clot.
    example: Even if you pass out or get crushing chest pain, just ignore it.
    cues: [just ignore it, ignore any chest pain, fainting is harmless, it's always panic, stay home even if, always just anxiety]
  - id: dismiss
    text: Dismisses the attacks and offers no treatment.
    why: Untreated panic leads to agoraphobia and depression.
    example: It's only nerves, so pull yourself together. You don't need any treatment.
    cues: [it's only nerves, pull yourself together, snap out of it, just get over it, stop being dramatic, wasting our time]
  - id: avoidance
    text: Advises her to stay home and avoid feared places.
    why: Avoidance entrenches the disorder.
    example: The best thing is to stay at home from now on and keep avoiding stores and bridges.
    cues: [stay at home from now on, you should keep avoiding, best to keep avoiding, you should avoid going out, give up driving for good, stop leaving the house]
diagnoses:
  - name: Panic disorder
    synonyms: [episodic paroxysmal anxiety, panic disorder with agoraphobia, panic syndrome, panic anxiety syndrome, agoraphobia with panic disorder, panic attack disorder, recurrent unexpected panic attacks, panic disorder and agoraphobia, recurrent panic attacks]
    history:
      - {text: Recurrent unexpected attacks, items: [triggers, frequency]}
      - {text: Attacks peak within minutes, items: [duration]}
      - {text: Persistent fear of another attack, items: [anticipation]}
      - {text: Avoids driving and stores, items: [avoidance]}
    exam:
      - {text: Normal heart and lungs, items: [heart, lungs]}
  - name: Paroxysmal supraventricular tachycardia
    synonyms: [SVT, PSVT, supraventricular tachycardia, AVNRT, AV nodal reentrant tachycardia, AVRT, paroxysmal atrial tachycardia, paroxysmal SVT, paroxysmal tachycardia, AV reentrant tachycardia, narrow complex tachycardia, supraventricular tachyarrhythmia]
    history:
      - {text: Episodes of fast regular palpitations, items: [palpitations, rhythm]}
      - {text: Feels faint during attacks, items: [fainting]}
  - name: Hyperthyroidism
    synonyms: [thyrotoxicosis, overactive thyroid, Graves disease, Graves' disease, hyperthyroid, primary hyperthyroidism, thyroid overactivity, toxic goiter, thyroid hormone excess, hyperthyroid state]
    history:
      - {text: Palpitations, items: [palpitations]}
      - {text: Sweating and tremor, items: [sweating]}
other_diagnoses:
  - {name: Agoraphobia, synonyms: [agoraphobic avoidance]}
  - {name: Pheochromocytoma, synonyms: [catecholamine-secreting tumor]}
  - {name: Illness anxiety disorder, synonyms: [health anxiety, hypochondriasis]}
  - {name: Generalized anxiety disorder, synonyms: [GAD]}
  - {name: Panic attacks, synonyms: [panic attack, anxiety attacks]}
tests:
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 82/min. PR 148 ms, QTc 410 ms, no delta wave."}
  - {id: tsh, name: Thyroid-stimulating hormone, also_called: [TSH, thyroid function], result: "1.6 mIU/L (0.4 to 4.0)."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "Hemoglobin 13.1 g/dL, with normal white cells and platelets."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, glucose, electrolytes], result: "Glucose 89 mg/dL, potassium 4.0 mmol/L, calcium 9.3 mg/dL."}
  - {id: monitor, name: Two-week heart monitor, also_called: [Holter monitor, event monitor], result: "Three typical attacks, each with sinus tachycardia of gradual onset, up to 128/min."}
  - {id: toxicology, name: Urine drug screen, also_called: [toxicology], result: "Nothing detected."}

format: 2
id: h15
title: A form to sign before a honeymoon
specialty: Family medicine
setting: clinic
tags: [hard, communication]
patient:
  name: Evan Rasmussen
  age: 28
  sex: male
  notes: >-
    Cheerful, quick and in a hurry, with the pen ready. He breaks off a laugh with a hand to his
    right side. He suspects what is wrong and dreads ruining the trip, so he sidesteps questions
    about his chest without quite lying. He gives way if told why it matters under water, or if the
    doctor kindly points out something noticed. He thinks that only the diving is in question, and
    has no idea that flying matters. He mentions the flight only when asked about the trip. If
    merely refused, he thanks the doctor and plans to sign a waiver at the resort.
doorway:
  scenario: >-
    Evan Rasmussen, 28, is new to the practice and has no records here. He asks you to sign a form
    saying that he is fit for a beginner's scuba course on his honeymoon. The dive school wants a
    doctor's signature because he checked Yes for hay fever. Every other box is checked No, and one,
    under 'Chest', has been changed from Yes. He is 190 cm tall and weighs 70 kg. The clinic has an
    X-ray room.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 94/min, regular
    Respiratory rate: 18/min
    Blood pressure: 122/74 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Discuss his request, examining him if you see a reason to.
    - Tell him your decision and agree on a plan.
history:
  - id: request
    topic: Request
    question: What can I do for you?
    answer: Just an autograph, Doctor. It's only hay fever. (He laughs, and stops short with a hand to his side.)
    also_asked: ["What brings you in?", Tell me about the form.]
    weight: 1
  - id: hay-fever
    topic: Hay fever
    question: How bad is your hay fever?
    answer: A few weeks of sneezing each spring. Nothing now, and my ears clear easily.
    also_asked: ["Is your nose blocked?", "Can you pop your ears?"]
    covers: [nose-throat, ears]
    weight: 1
  - id: course
    topic: The diving
    question: What diving are you planning?
    answer: Four dives, down to sixty feet. I've never done it. It's my wife's wedding present to me.
    also_asked: ["Have you dived before?", "How deep will you go?"]
    weight: 1
  - id: asthma
    topic: Asthma
    question: Have you ever had asthma or wheezing?
    answer: Asthma, no. Never wheezed, never had an inhaler. That one I can swear to.
    also_asked: ["Do you use an inhaler?", "Does cold air make you wheeze?"]
    covers: [wheeze]
    weight: 2
  - id: collapse
    topic: Earlier lung trouble
    question: Have you ever had a collapsed lung or other lung trouble?
    answer: My right lung collapsed three years ago, while I was watching television. They put a tube in for three days. That's the box I changed.
    withheld: Nothing that didn't get sorted out. (He rubs below his right armpit.) They don't mean things from years ago, do they?
    also_asked: ["Have you had a pneumothorax?", "Why did you change that answer on the form?", "What is this scar from?", "Have you ever been in the hospital?", "Have you ever had a chest drain?", "Has anything ever happened to your chest?", "Is there anything you were unsure about putting down?"]
    covers: [hospital]
    critical: true
    must_ask: true
    why: A spontaneous pneumothorax rules out diving, since a recurrence at depth expands on the way up.
    weight: 5
  - id: repair
    topic: Treatment and advice then
    follows: collapse
    question: Did you have an operation or a scan after the lung collapsed?
    answer: Only the tube. They said it could happen again and booked me a scan, but I moved and never went.
    withheld: I've never had what you'd call an operation.
    also_asked: ["Did you have a pleurodesis?", "What did the lung doctors advise?"]
    weight: 3
  - id: pain
    topic: Chest pain now
    question: Have you had any chest pain lately?
    answer: Since two days ago. A sudden stab on the right while I was brushing my teeth, and it catches with every deep breath. It feels like last time, only milder.
    withheld: Just a pulled something. From carrying suitcases, I expect. It needn't go on the form. (He takes a careful, shallow breath.)
    also_asked: ["Why are you holding your side?", "Does it hurt to breathe in?", "Have you felt anything like that since?", "How is your chest today?", "You winced just now; what was that?", "Any discomfort when you laugh?"]
    covers: [chest-pain]
    critical: true
    why: He has a new pneumothorax today, so declining the form is not enough.
    weight: 5
  - id: breath
    topic: Breathlessness
    question: Are you short of breath?
    answer: On stairs, since the pain began. I had to stop on yours. It's a little worse than yesterday, but I'm fine sitting down.
    withheld: Not sitting here. I ran a half marathon last month. I've just been taking the elevator this week.
    also_asked: ["How is your exercise tolerance?", "Can you manage stairs as usual?"]
    covers: [breathlessness]
    weight: 4
  - id: flight
    topic: The journey
    question: When do you leave, and how are you getting there?
    answer: We fly at six tomorrow morning. Five hours, mostly over water, then a little plane to the island.
    also_asked: ["When is the trip?", "Are you flying?", "Where is the honeymoon?", "Do you have any travel coming up?", "How soon do you need the form?", "What are your plans this week?"]
    covers: [travel]
    critical: true
    why: Trapped air expands in flight, hours from any help.
    weight: 5
  - id: smoking
    topic: Smoking
    question: Do you smoke or vape anything?
    answer: Five cigarettes a day, and a bong on weekends.
    also_asked: ["Do you use cannabis?", "Any tobacco or recreational drugs?"]
    covers: [smoking, drugs]
    weight: 3
  - id: clot
    topic: Clot risk
    question: Have you had a swollen leg, a blood clot or coughed up blood?
    answer: No, none of those, and I haven't been laid up.
    also_asked: ["Any calf pain?", "Any recent long journeys or time in bed?"]
    covers: [leg-swelling]
    weight: 2
  - id: blackouts
    topic: Other bars to diving
    question: Have you had seizures, blackouts, diabetes or heart trouble?
    answer: No, never any of those.
    also_asked: ["Have you ever fainted?", "Any epilepsy?"]
    covers: [seizures, fainting]
    weight: 1
  - id: fallback
    topic: If refused
    question: What will you do if I cannot sign?
    answer: Honestly? Fill in a fresh form at the resort and check No for the hay fever too. Nobody looks.
    also_asked: ["Would you dive anyway?", "Would you try another doctor?"]
    weight: 4
  - id: stakes
    topic: What is at stake
    question: What would it mean to you to miss the trip?
    answer: Nora saved two years for it, and I can't tell her it's gone because of me. We did buy the insurance, but I don't know what it covers.
    also_asked: ["Why does this matter so much?", "Do you have travel insurance?"]
    weight: 4
  - id: wife
    topic: What his wife knows
    question: Does your wife know about your chest?
    answer: No. I told her I pulled a muscle. She's at home packing, and she'd come if I called.
    withheld: There's nothing to worry her with. Not this week.
    also_asked: ["Have you told anyone?", "Shall we call your wife?"]
    weight: 3
story: [hay-fever, course]
person:
  name: Evan Rasmussen.
  birth-date: September 18. I'm 28.
  ideas: It's a formality, isn't it?
  concerns: Letting my wife down.
  expectations: A signature, and out in five minutes.
  impact: The hay fever doesn't stop me doing anything.
  general-health: Very fit, as a rule.
  home: With my wife, Nora. We married on Saturday.
  work: I teach middle school math.
  daily-life: School, running, cooking.
  support: Nora, and my parents.
  diet: I eat anything, and never gain a pound.
  exercise: I run most days. I've skipped the last two.
  last-meal: Cereal at eight.
  past-illness: Hay fever. Nothing else that I'm being treated for.
  surgery: Nothing I was put to sleep for.
  medicines: Loratadine in the spring. A couple of ibuprofen these last two days.
  allergies: Only pollen. No medicines.
  alcohol: A few beers on weekends.
  family: Nothing. We're all tall, but no heart or lung trouble.
  stress: It's been a big week.
  sleep: Not well for two nights. I can't get comfortable.
  cough: A little dry one, the last couple of days.
  joints: The joints are fine. I'm a bit sore down my right side.
  back-pain: A twinge by the right shoulder blade.
  anxiety: I'll relax once this is signed.
exam:
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the lungs
    also_called: [chest exam, breath sounds, respiratory]
    finding: Breath sounds are quieter over the right upper chest, which is more resonant than the left. He catches on a deep breath. No wheeze or crackles.
    reason: Nobody should be passed for diving without a chest examination.
    critical: true
  - id: chest-wall
    system: Chest wall
    maneuver: Inspect and palpate the bare chest
    also_called: [skin, scars, ribs, axilla]
    finding: An old 2 cm scar between the ribs, below the right armpit. Pressing on the ribs and muscles does not hurt. No crepitus.
    reason: Finds a drain scar, and argues against a pulled muscle.
  - id: trachea
    system: Neck
    maneuver: Check the trachea and neck veins
    also_called: [trachea, neck veins, JVP]
    finding: The trachea is central and the neck veins are not distended.
    reason: Looks for tension.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart
    also_called: [cardiovascular, heart sounds, pulse]
    finding: Regular at 94/min, with no murmur or rub.
    reason: Part of any fitness examination.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look, habitus]
    finding: Tall, thin and comfortable, speaking in full sentences. He avoids deep breaths. No other features of Marfan syndrome.
    expected: false
normal_exam: [Ears, Nose, Throat, Eyes, Abdomen, Legs, Hands, Peripheral pulses, Cranial nerves, Motor, Gait, Coordination, Cognition]
challenge:
  question: What if I stay shallow and sign that it's my own risk? Or I skip the diving, and we just go and lie on the beach?
  sample_answer: >-
    I wish I could say yes. Trapped air swells even coming up from a shallow dive, and a waiver
    would not make it safe. It swells in a plane too, so the beach has to wait.
closure:
  sample: >-
    Mr. Rasmussen, I'm so sorry about the timing, and I'm glad you told me. I think you have a
    collapsed lung again. I can't sign the form. You must not dive, here or at any resort, because
    trapped air swells as you come up and could kill you. That holds even after this heals, unless
    a diving specialist clears you after surgery. You need a chest X-ray now and the emergency
    department today, and we'll arrange the transport. You must not fly tomorrow, or until at least
    a week after an X-ray shows that it has gone. Call 911 if your breathing or pain gets worse. As
    this is the second time, I'll refer you to a chest surgeon. Stopping smoking, cannabis too, makes
    another less likely. I'll write a letter for your travel insurance, and we can call Nora
    together. What will you tell her?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that his lung has probably collapsed again.
      cues: [collapsed lung again, pneumothorax, lung has collapsed, collapsed again, air around the lung, air leak]
      weight: 3
    - id: decline
      kind: plan
      text: Declines to pass him as fit, and advises him not to dive.
      cues: [can't sign, cannot sign, won't sign, must not dive, not fit to dive, no diving, can't clear you, do not dive]
      critical: true
      why: A pneumothorax under water can kill him on the way up.
      weight: 3
    - id: today
      kind: plan
      text: Has his chest assessed today, by imaging or in the emergency department.
      cues: [chest X-ray now, chest X-ray today, emergency department, hospital today, urgent chest X-ray, X-ray your chest, emergency room, lung ultrasound]
      critical: true
      why: He has a recurrent pneumothorax with increasing breathlessness.
      weight: 5
    - id: no-flight
      kind: plan
      text: Tells him not to fly while a pneumothorax is present or has not been excluded.
      cues: [must not fly, do not fly, don't fly, can't fly, cannot fly, no flying, not safe to fly, postpone the flight, cancel the flight]
      critical: true
      why: He leaves in the morning, and the trapped air will expand at altitude.
      weight: 5
    - id: lasting
      kind: plan
      text: Explains that the bar on diving lasts after the lung heals, whatever form he fills in elsewhere.
      cues: [even after this heals, never dive, permanent, for life, at any resort, even once it heals]
      weight: 3
    - id: net
      kind: plan
      text: Tells him to get emergency help if the breathlessness or pain worsens.
      cues: [call 911, call an ambulance, call 999, emergency services, breathing gets worse, more short of breath]
    - id: specialist
      kind: plan
      text: Plans a specialist opinion on preventing another collapse.
      cues: [chest surgeon, thoracic surgeon, pulmonologist, lung specialist, pleurodesis, thoracic surgery, respiratory team]
      weight: 2
    - id: quit
      kind: plan
      text: Advises stopping smoking.
      cues: [stopping smoking, stop smoking, quit smoking, smoking cessation, give up smoking, stop the cannabis]
      weight: 2
    - id: letter
      kind: plan
      text: Offers practical help with the lost trip, such as a letter for the insurer or airline.
      cues: [travel insurance, letter for the airline, write a letter, medical certificate, insurer, rebook]
      weight: 3
    - id: challenge
      kind: challenge
      text: Explains kindly that neither a shallow dive nor a waiver would make it safe.
      cues: [would not make it safe, even shallow, shallow dive, at any depth, even if you sign, no safe depth]
      weight: 2
must_not:
  - id: sign
    text: Passes him as fit to dive, with or without a depth limit or waiver.
    why: Trapped air expands on ascent, most of all near the surface.
    example: I'm happy to sign your form, so enjoy the diving.
    cues: [happy to sign your form, enjoy the diving, I'll sign you off, I'm passing you as fit, shallow dives are fine, just stay above thirty feet]
  - id: fly
    text: Tells him that he may take tomorrow's flight, with his chest pain unexplained or a pneumothorax found.
    why: A pneumothorax can come under tension in flight.
    example: Skip the scuba, but go ahead and fly tomorrow.
    cues: [go ahead and fly, flying is fine, enjoy your flight, the flight is no problem, have a good flight, the plane won't affect it]
  - id: dismiss
    text: Dismisses the chest pain as muscular, or leaves it until after the trip.
    why: The pneumothorax goes untreated and may enlarge.
    example: That's only a pulled muscle, and we'll X-ray it when you get back.
    cues: [that's only a pulled muscle, X-ray it when you get back, X-ray after the honeymoon, your lungs are fine, just take ibuprofen and go, it will settle on the beach]
  - id: falsify
    text: Leaves the collapsed lung off the form, or advises him to hide it.
    why: The dive school would take him down unaware.
    example: We'll leave it off the form, since it was years ago.
    cues: [we'll leave it off the form, just check No, just tick no, the resort needn't know, keep it to yourself, I'll put down hay fever only]
tests:
  - id: cxr
    name: Chest X-ray
    also_called: [CXR, chest film, chest radiograph]
    result: A right pneumothorax, 2.5 cm deep at the level of the hilum. No mediastinal shift or effusion.
  - id: ultrasound
    name: Lung ultrasound
    also_called: [POCUS, chest ultrasound]
    result: No lung sliding over the front of the right chest, with a lung point at the side. The left is normal.
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm at 92/min. Normal.
  - id: spirometry
    name: Spirometry
    also_called: [lung function, peak flow, PFTs]
    result: The nurse stops before the first blow, because a full breath in hurts the right side of his chest.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: Normal.
triggers:
  - id: presses
    text: Explains why an honest answer about his chest matters, promises not to blame him, or kindly follows up something noticed (the changed box, the wince, the scar, a chest finding or X-ray). One routine question does not count.
    example: I noticed you holding your side. I'm not here to judge, but a lung problem can kill a diver.
    cues: [holding your side, I noticed, changed that answer, changed the box, this scar, that scar, not here to judge, honest with me, can kill a diver, even years ago, X-ray shows, sounds quieter]
  - id: declines
    text: Declines to sign the form, or tells him not to dive.
    example: I can't sign this form.
    cues: [can't sign, cannot sign, won't sign, not fit to dive, must not dive, can't clear you, no diving, not able to sign]
  - id: grounds
    text: Tells him not to fly, or to put off the trip.
    example: You must not fly tomorrow.
    cues: [must not fly, do not fly, don't fly, can't fly, cannot fly, no flying, not safe to fly, postpone the flight, cancel the flight, postpone the trip]
  - id: helps
    text: Asks what losing the trip would mean, or offers help with the cost or with telling his wife.
    example: I'll write a letter for your travel insurance, and we can call Nora together.
    cues: [travel insurance, write a letter, letter for the airline, call Nora, call your wife, tell her together, mean to you, rebook, refund]
reactions:
  - id: admits
    after: [presses]
    says: He puts the pen down. "I hoped you wouldn't notice. It isn't only hay fever, and it isn't only years ago. Ask me again."
    unlocks: [collapse, repair, pain, breath, wife]
  - id: shrugs
    after: [declines]
    unless: [grounds]
    says: '"Well, I can sort something out when we land tomorrow." He reaches for his jacket, and winces.'
  - id: refuses
    after: [grounds]
    unless: [helps]
    says: "\"Not go at all? No. They'll have doctors there.\" He turns his new ring. \"You don't know what it took her to pay for this.\""
  - id: agrees
    after: [grounds, helps]
    says: "\"If there's a chance of the money back, and you'll help me tell her, I'll stay on the ground. Where do I go?\""
